/** Checks dice against the campaign's chain, trusting nothing but the browser's own SHA-256. */
import { hex } from "./api.js";
import { t } from "./language.js";

/** Browsers keep their cryptography from plain http, except on localhost. */
export const canCheck = () => Boolean(crypto.subtle);

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} digits */
const bytesOf = (digits) => Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {BufferSource} bytes */
const sha256 = async (bytes) => hex(await crypto.subtle.digest("SHA-256", bytes));

/** Whether these dice are the ones that a key and a salt give. @param {string} key @param {string} salt @param {API.Draw[]} dice */
async function follows(key, salt, dice) {
  const hmac = await crypto.subtle.importKey("raw", bytesOf(key), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  let count = 0;
  const draw = async () => new DataView(await crypto.subtle.sign("HMAC", hmac, utf8(`${salt}:${count++}`))).getBigUint64(0);
  for (const die of dice) {
    const sides = BigInt(die.sides);
    let x = await draw();
    while (x >= 2n ** 64n - (2n ** 64n % sides)) x = await draw();
    if (Number(x % sides) + 1 !== die.face) return false;
  }
  return true;
}

/** @param {API.Proof} link */
function hashOf(link) {
  const dice = link.dice.map(({ sides, face }) => `${sides}:${face}`).join(",");
  return sha256(utf8([
    link.previous_hash, link.index, link.subject, link.key, hex(utf8(link.salt)), dice,
    link.next_commitment, link.secret_chain.next_commitment,
  ].join("\n")));
}

/**
 * Says what is wrong with dice that cite a link, or nothing if they are proved.
 * @param {API.Thrown[]} cited
 * @param {API.Proof} link
 * @param {API.Proof} [previous] The link before it, unless it is the first.
 */
export async function flawIn(cited, link, previous) {
  for (const secret of new Set(cited.map((die) => Boolean(die.secret)))) {
    const { key, commitment, dice } = secret ? link.secret_chain : link;
    const promised = (secret ? previous?.secret_chain : previous)?.next_commitment ?? commitment;
    if (!key || !dice || commitment !== promised || (await sha256(bytesOf(key))) !== commitment) {
      return t("ключ не тот, что был обещан заранее", "the key is not the one promised beforehand");
    }
    if (!(await follows(key, link.salt, dice))) return t("грани не следуют из ключа и соли", "the faces do not follow from the key and the salt");
    const drawn = (/** @type {API.Thrown} */ die) => {
      const draw = dice[(die.position ?? 0) - 1];
      return draw?.sides === die.sides && draw.face === die.face;
    };
    if (!cited.filter((die) => Boolean(die.secret) === secret).every(drawn)) {
      return t("в журнале не те грани, что в цепочке", "the log's faces are not the chain's");
    }
  }
  if (link.previous_hash !== (previous?.hash ?? "") || link.hash !== (await hashOf(link))) {
    return t("хеш звена не сходится", "the link's hash does not match");
  }
  return undefined;
}

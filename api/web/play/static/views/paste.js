/** A box for a pasted text or a file, which the server reads as sheets or as gear. */
import { ask, refusal } from "../core/api.js";
import { t } from "../core/language.js";
import { campaignPath, draftOf } from "../core/store.js";
import { h, span } from "../ui/dom.js";
import { attempt, form } from "../ui/form.js";

/** In characters, as the server counts them. In UTF-8, each takes four bytes at most. */
const LONGEST = 200_000;

const tooLong = () => refusal("body.text", t("Текст длиннее 200 000 знаков. Вставьте его по частям.", "The text is over 200,000 characters. Paste it in parts."));

/** @param {File} file */
async function textOf(file) {
  if (file.size > 4 * LONGEST) throw tooLong();
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal("body.file", t(`«${file.name}» — не текст в UTF-8. Сохраните таблицу как «CSV UTF-8» или скопируйте её ячейки и вставьте в поле выше.`,
      `“${file.name}” is not text in UTF-8. Save the table as “CSV UTF-8”, or copy its cells and paste them into the box above.`));
  }
}

/**
 * What is pasted or chosen is read at once. The text outlasts a reload, until the form is reset.
 * @param {object} box
 * @param {"characters" | "gear"} [box.of]
 * @param {string} box.label Also names the kept text.
 * @param {string} [box.example]
 * @param {(reading: API.SheetReading) => void} box.onRead
 */
export function pasteBox({ of = "characters", label, example, onRead }) {
  /** @type {import("../core/drafts.js").Kept<string>} */
  const kept = draftOf(`pasted ${label}`);
  const area = h("textarea", { name: "text", rows: 6, placeholder: example, spellcheck: "false" });
  const chooser = h("input", { type: "file", name: "file" });
  const keep = () => kept.write(area.value.length <= LONGEST ? area.value || undefined : undefined);
  const read = async () => {
    const text = area.value;
    if (!text.trim()) throw refusal("body.text", t("Вставьте текст или выберите файл", "Paste a text or choose a file"));
    if ([...text].length > LONGEST) throw tooLong();
    const reading = await ask(`${campaignPath()}/sheet-readings`, { text, of });
    return area.value === text ? onRead(reading) : void (await read());
  };
  /** @param {string} key @param {string} name @param {HTMLElement} input */
  const labelled = (key, name, input) => h("div", { class: "field", "data-key": key }, h("label", {}, span("label", name), input));
  const node = form([labelled("text", label, area), labelled("file", t("Или файл: CSV, текст, HTML", "Or a file: CSV, text or HTML"), chooser)], t("Прочитать", "Read it"), read);

  area.addEventListener("input", (event) => {
    keep();
    if (event instanceof InputEvent && ["insertFromPaste", "insertFromDrop"].includes(event.inputType)) attempt(node, read);
  });
  chooser.addEventListener("change", () => attempt(node, async () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // so that the same file, saved anew, can be chosen again
    if (!file) return;
    area.value = await textOf(file);
    keep();
    await read();
  }));
  node.addEventListener("reset", () => kept.write(undefined));
  area.value = kept.read() ?? "";
  if (area.value) queueMicrotask(() => attempt(node, read));
  return node;
}

/** The GM pastes a player's forum post, sees how it reads, and then runs it. */
import { ask, randomText } from "../core/api.js";
import { t } from "../core/language.js";
import { campaignPath, members, sendSalted } from "../core/store.js";
import { button, card, div, h, hint } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { markup, partBoxes } from "./forum.js";

const SOURCE = "table";

const EXAMPLES = [
  t("[бросок]2д6+1 урон[/бросок]", "[roll]2d6+1 damage[/roll]"),
  t("[тест]Ловкость, тяжело[/тест]", "[test]Agility, hard[/test]"),
];

const authors = () => members.flatMap(({ name, role, handle }) => (role === "player" && handle ? { id: handle, name: name.toLowerCase() === handle.toLowerCase() ? name : `${name} (${handle})` } : []));

export function postsTab() {
  const input = fields([
    field("choice", "author", "Автор", "Author", {
      options: authors, example: t("Я сам", "Myself"), hint: t("В списке — игроки, у которых указан ник.", "Players are listed once they have a handle."),
    }),
    field("prose", "text", "Текст поста", "The post", { required: true, example: EXAMPLES.join("\n") }),
    field("text", "post_id", "Номер поста", "The post's number", {
      hint: t("Необязательно. Пост с тем же номером второй раз не бросает.", "Optional. A post with the same number never rolls twice."),
    }),
  ]);
  const outcome = h("div", { class: "stack", role: "status" });
  input.node.addEventListener("input", () => outcome.replaceChildren());

  const mendOrSkip = () => [
    hint(t("Исправьте пост и проверьте снова: выполнится только то, что не прошло.", "Mend the post and check it again: only what failed will run.")),
    div("row", button(t("К следующему посту", "On to the next post"), () => {
      input.reset();
      outcome.replaceChildren();
    })),
  ];
  const check = async () => {
    const post = { source: SOURCE, post_id: randomText(), ...markup(), ...input.read() };
    /** @type {API.PostOutcome} */
    const trial = await ask(`${campaignPath()}/posts`, { ...post, dry_run: true });
    const run = async () => {
      /** @type {API.PostOutcome} */
      const done = await sendSalted(`${campaignPath()}/posts`, post);
      // A post with a mistake stays under its number, so that once mended it rolls only what failed.
      if (done.errors.length) keepNumber(input.node, String(post.post_id));
      else input.reset();
      outcome.replaceChildren(card(t("Сделано", "Done"), commands(done), partBoxes(done.reply).map(({ node }) => node), done.errors.length > 0 && mendOrSkip()));
    };
    outcome.replaceChildren(card(t("Пробный прогон", "Dry run"), commands(trial), trial.results.length > 0 && [
      hint(t("Пока ничего не брошено и не записано.", "Nothing has been rolled or recorded yet.")),
      div("row", action(t("Выполнить", "Run it"), run, "primary")),
    ]));
    outcome.scrollIntoView({ block: "nearest" });
  };
  return div("pair", card(t("Пост с форума", "A post from the forum"), form(input.node, t("Проверить", "Check"), check)), outcome);
}

/** @param {HTMLElement} within @param {string} id */
function keepNumber(within, id) {
  const input = within.querySelector("[name=post_id]");
  if (input instanceof HTMLInputElement) input.value = id;
}

/** @param {API.PostOutcome} outcome */
function commands({ results, errors, repeat }) {
  if (!results.length && !errors.length) return hint(t("Команд в посте нет. Их пишут так: ", "The post has no commands. They look like this: "), EXAMPLES.join(" "));
  const edited = t("В посте команда изменена или удалена; прежний результат остаётся в силе.", "The post has changed or dropped this command; its old result stands.");
  return h("ul", { class: "lines" },
    repeat && h("li", { class: "warning" }, t("Этот пост уже был: ничего нового в нём нет.", "This post has come before, and has nothing new.")),
    results.map(({ command, reading, edit }) => h("li", {}, h("p", { class: "code hint" }, command), h("p", { class: "proved" }, `✓ ${reading ?? ""}`), edit && h("p", { class: "warning" }, edited))),
    errors.map(({ command, detail }) => h("li", {}, h("p", { class: "code hint" }, command), h("p", { class: "failed" }, `✗ ${detail}`))));
}

/** The outcome of the reader's own test or roll, shown where he cannot miss it. */
import { get } from "../core/api.js";
import { t } from "../core/language.js";
import { campaignPath } from "../core/store.js";
import { button, div, h, modal, notify } from "../ui/dom.js";
import { redraw } from "../ui/live.js";
import { workings } from "./entry.js";

/** @param {API.Rolled} rolled */
export async function showResult({ seq, withheld }) {
  if (withheld) return notify(t("Брошено. Исход знает только мастер.", "Rolled. Only the GM knows the result."));
  // The roll stands whatever becomes of this read, so its failure must not invite another.
  const page = await /** @type {Promise<API.Page<API.Event>>} */ (get(`${campaignPath()}/events?after=${seq - 1}&limit=1`)).catch(() => undefined);
  const event = page?.items.find((logged) => logged.seq === seq);
  if (!event) return notify(t("Брошено. Исход — в журнале.", "Rolled. The result is in the log."));
  const dialog = modal(t("Бросок сделан", "The dice are thrown"), h("p", { class: "result" }, event.text), workings(event),
    div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary", autofocus: true })));
  redraw();
}

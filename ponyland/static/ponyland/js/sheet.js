// A phone shows a fraction of the sheet, so bring into view what its owner is waiting for.
import { onRender } from "./page.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const bring = (element) =>
  element?.scrollIntoView({ block: "nearest", behavior: calm.matches ? "instant" : "smooth" });

let call = null;
onRender(() => {
  const now = document.querySelector("#own-turn, #own-initiative");
  const busy = document.activeElement?.matches("select, [type=text], [type=number]");
  if (now !== call && !busy) bring(now);
  call = now;
});

document.addEventListener("ponyland:answered", ({ target, detail }) => {
  if (detail.ok && detail.answer.successes !== null && "roll" in target.dataset) {
    bring(document.querySelector(".roll"));
  }
});

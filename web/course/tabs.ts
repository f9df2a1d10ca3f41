// The tabs over the reading column, with the arrow keys that the ARIA pattern asks for.
import { find } from "./dom";

export function setUpTabs(onSelect: () => void): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];

  /** In one column, a lesson's controls follow its text, ahead of the way to the next lesson. */
  function placeControls() {
    const controls = find("controls", HTMLElement);
    const inLesson =
      getComputedStyle(document.body).display !== "grid" && document.body.dataset.tab === "lesson";
    const next = find(inLesson ? "pager" : "notice", HTMLElement);
    if (controls.nextElementSibling !== next) next.before(controls);
  }
  addEventListener("resize", placeControls);
  placeControls();

  function select(chosen: HTMLElement) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      find(`${tab.id}-panel`, HTMLElement).hidden = tab !== chosen;
    }
    document.body.dataset.tab = chosen.id;
    placeControls();
    onSelect();
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      select(tab);
    });
    tab.addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = tabs.at((index + (key === "ArrowLeft" ? -1 : 1)) % tabs.length);
      next?.focus();
      next?.click();
    });
  });
}

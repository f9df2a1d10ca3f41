// Whether an element is on the screen, and whether it is within a screen's length of it.

export class Visibility {
  onScreen: boolean;
  near: boolean;
  readonly #observers: IntersectionObserver[];

  constructor(element: Element, changed: () => void) {
    // Observers report only after the next layout, which would delay the first frame. A frame
    // cannot tell by itself where it lies in its parent, so there it has to wait for them.
    const box = element.getBoundingClientRect();
    const inView =
      box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth;
    this.onScreen = this.near = inView && window.parent === window;

    const observe = (field: "onScreen" | "near", margin: string) => {
      const options = { rootMargin: margin, scrollMargin: margin };
      const observer = new IntersectionObserver((entries) => {
        this[field] = entries.at(-1)!.isIntersecting;
        changed();
      }, options);
      observer.observe(element);
      return observer;
    };
    // The two margins add up at the viewport. Only the second reaches into a scrolling pane.
    this.#observers = [observe("near", `${innerHeight / 2}px`), observe("onScreen", "0px")];
  }

  stop(): void {
    for (const observer of this.#observers) observer.disconnect();
  }
}

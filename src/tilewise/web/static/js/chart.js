// Draws the library's Vega-Lite charts in the page's theme. Vega loads when the first is drawn.

import { fill, h } from "./dom.js";
import { fit } from "./fit.js";
import { oneAtATime } from "./pace.js";

// Nothing here may evaluate a string or add a style element: the security policy forbids both.
const EMBED_OPTIONS = {
  ast: true,
  actions: false,
  defaultStyle: false,
  renderer: "svg",
  tooltip: { disableDefaultStyle: true },
};

class VegaChart extends HTMLElement {
  #spec;
  #view;
  #width = 0;
  #redraw = oneAtATime(() => this.#draw());
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === this.#width) return;
    this.#width = contentRect.width;
    this.#redraw();
  });

  set spec(spec) {
    this.#spec = spec;
    this.hidden = !spec;
    this.#redraw();
  }

  connectedCallback() {
    this.#sizes.observe(this);
    addEventListener("theme", this.#redraw);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    removeEventListener("theme", this.#redraw);
    this.#view?.finalize();
  }

  async #draw() {
    if (!this.#width || !this.#spec) return;
    try {
      await import("../vega.js");
    } catch {
      fill(this, h("p.quiet", {}, "The chart could not be loaded. Reload the page to try again."));
      return;
    }
    // The page sets the title itself, where it can wrap.
    const { title, ...spec } = structuredClone(this.#spec);
    spec.config.font = getComputedStyle(this).fontFamily;
    const plot = h("div.plot"); // Vega names it after the spec's description.
    const options = { ...EMBED_OPTIONS, config: this.#colours() };
    const view = await window.vegaEmbed(plot, fit(spec, this.#width), options);
    this.#view?.finalize();
    this.#view = view;
    const subtitle = [title?.subtitle ?? []].flat().join(" · ");
    fill(this, h("div", {}, h("h2", {}, title?.text ?? title), h("p.quiet", {}, subtitle)), plot);
  }

  #colours() {
    const { color } = getComputedStyle(this);
    const labels = { labelColor: color, titleColor: color };
    const title = { color, subtitleColor: color };
    return {
      background: null,
      axis: labels,
      legend: labels,
      header: labels,
      title,
      text: { color },
    };
  }
}

customElements.define("vega-chart", VegaChart);

/** A card with a chart in it, hidden if there is none. A new `spec` is drawn without a flicker. */
export function chart(spec) {
  return Object.assign(h("vega-chart.card"), { spec });
}

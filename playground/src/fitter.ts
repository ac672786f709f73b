// Finds a screenshot's dyes in a worker, and shows what was made of it.
import { byId, element, paint, sentence } from "./dom";
import type { Match, Region } from "./engine";
import type { FitReply, FitRequest } from "./fit-worker";

const captions = ["Screenshot", "Reconstruction", "Difference ×4"];

export class Fitter {
  private readonly progress = byId("fit-progress", HTMLProgressElement);
  private readonly results = byId("fit-results", HTMLDivElement);
  private readonly source = URL.createObjectURL(new Blob([FIT_WORKER_SOURCE], { type: "text/javascript" }));
  private worker?: Worker;

  constructor(private readonly use: (regions: Region[]) => void) {}

  clear(): void {
    this.worker?.terminate();
    this.progress.hidden = true;
    this.results.replaceChildren();
  }

  start(name: string, request: FitRequest): void {
    this.clear();
    this.progress.hidden = false;
    this.progress.removeAttribute("value");
    this.worker = new Worker(this.source);
    this.worker.onmessage = ({ data }: MessageEvent<FitReply>) => {
      if (typeof data === "number") {
        this.progress.value = data;
        return;
      }
      this.clear();
      if ("error" in data) return this.results.append(element("p", { className: "error" }, `${name}: ${data.error}.`));
      this.results.append(...data.value.map((match) => this.card(match)));
      if (data.value[0]?.regions.length) this.use(structuredClone(data.value[0].regions));
    };
    this.worker.postMessage(request);
  }

  private card({ regions, summary, comparison }: Match): Node {
    const figures = comparison.map((pixels, i) => {
      const canvas = paint(element("canvas", { role: "img", ariaLabel: captions[i] }), pixels);
      return element("figure", {}, canvas, element("figcaption", {}, captions[i] ?? ""));
    });
    const card = element(
      "div",
      { className: "match" },
      element("div", { className: "comparison" }, ...figures),
      element("p", { className: regions.length > 0 ? "hint" : "error" }, sentence(summary)),
    );
    const onclick = () => this.use(structuredClone(regions));
    if (regions.length > 0)
      card.append(element("button", { onclick }, `Use ${regions.map(({ text }) => text).join(" ")}`));
    return card;
  }
}

// The library draws for a page 600 pixels wide. This lays its Vega-Lite out for the room there is.

/** What the axes and padding take, which a spec's width leaves out. */
const MARGINS = 64;
const FACET_GAP = 40;
const NARROWEST_FACET = 130;
const NARROW = 480;
const NARROWEST = 220;
const HEAT_CELL = 20;

export function fit(spec, width) {
  const room = Math.max(width, NARROWEST);
  const narrow = room < NARROW;
  spec.config.padding = 4;
  if (narrow) {
    spec.config.legend.columns = 1;
    spec.config.axisX.labelFontSize = 10;
    spec.config.axisX.labelExpr = "replace(datum.label, / or more.*/, '+')";
  }
  return fitView(spec, room, narrow);
}

function fitView(view, room, narrow) {
  if (view.vconcat) view.vconcat.forEach((part) => fitView(part, room, narrow));
  else if (view.facet) {
    view.columns = Math.min(view.columns, Math.max(2, Math.floor(room / NARROWEST_FACET)));
    view.spec.width = room / view.columns - FACET_GAP;
  } else {
    view.width = room - MARGINS;
    if (narrow && view.layer) fitLayers(view);
  }
  return view;
}

function fitLayers(view) {
  view.layer = view.layer.filter((part) => !labelsGroupedBars(part));
  for (const { encoding } of view.layer) {
    // Short labels come five abreast, and long ones two.
    const legend = encoding?.color?.legend;
    if (legend?.columns) legend.columns = Math.ceil(legend.columns / 2);
  }
  if (isHeatMap(view)) standUp(view);
}

const isHeatMap = ({ layer }) => layer?.[0].mark.type === "rect" && layer[0].encoding.color?.field;

const labelsGroupedBars = ({ mark, encoding }) => mark?.type === "text" && encoding.xOffset;

/** A row of 26 cells has no room for their numbers on a phone, but a column has. */
function standUp(view) {
  for (const { encoding } of view.layer) {
    [encoding.x, encoding.y] = [{ ...encoding.y, axis: { orient: "top" } }, encoding.x];
  }
  view.height = { step: HEAT_CELL };
}

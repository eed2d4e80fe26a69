import bulgyLarge from "../../../art/figures/bulgy-large.svg";
import bulgyMedium from "../../../art/figures/bulgy-medium.svg";
import bulgySmall from "../../../art/figures/bulgy-small.svg";
import pawLarge from "../../../art/figures/paw-large.svg";
import pawMedium from "../../../art/figures/paw-medium.svg";
import pawSmall from "../../../art/figures/paw-small.svg";
import tartarLarge from "../../../art/figures/tartar-large.svg";
import tartarMedium from "../../../art/figures/tartar-medium.svg";
import tartarSmall from "../../../art/figures/tartar-small.svg";
import { t } from "../../kit/ui/text";

const FIGURES = {
  "bulgy-small": bulgySmall,
  "bulgy-medium": bulgyMedium,
  "bulgy-large": bulgyLarge,
  "tartar-small": tartarSmall,
  "tartar-medium": tartarMedium,
  "tartar-large": tartarLarge,
  "paw-small": pawSmall,
  "paw-medium": pawMedium,
  "paw-large": pawLarge,
};

export function Figure({ id }: { id: string }) {
  const figure = id as keyof typeof FIGURES;
  return <img class="figure" src={FIGURES[figure]} alt={t(`figure.${figure}`)} draggable={false} />;
}

/** Fetches the figures ahead, so that a slow link does not see the ring later than the rest. */
export function FigurePreload() {
  return (
    <div hidden>
      {Object.values(FIGURES).map((url) => (
        <img key={url} src={url} alt="" />
      ))}
    </div>
  );
}

import sofa from "../../art/sofa.svg";
import { t } from "../ui/text";
import { Invitation } from "./Invitation";
import { Headline, Stage } from "./Stage";

export function Paused({ reason }: { reason: "captain" | "too_few" | "fault" }) {
  return (
    <Stage>
      <div class="paused">
        <Invitation />
        <div class="stack centred">
          <Headline>{t(`pause.${reason}`)}</Headline>
          <img src={sofa} alt="" />
        </div>
      </div>
    </Stage>
  );
}

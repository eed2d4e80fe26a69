import sofa from "../../../art/sofa.svg";
import { Headline, Stage } from "../../kit/tv/Stage";
import { t } from "../../kit/ui/text";
import { Invitation } from "./Invitation";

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

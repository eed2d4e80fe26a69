import "../../kit/ui/style.css";
import "./gallery.css";
import "../../kit/ui/large-text.css";
import { useEffect, useState } from "preact/hooks";
import trophy from "../../../art/trophy.svg";
import { EXHIBITOR } from "../../games/covers";
import { download, type Framed } from "../../kit/ink/export";
import { Picture } from "../../kit/ink/Picture";
import { addresses, qrCode } from "../../kit/ui/address";
import { Button, IconButton } from "../../kit/ui/Button";
import { Logo } from "../../kit/ui/Logo";
import { mount } from "../../kit/ui/mount";
import { request } from "../../kit/ui/request";
import { Careful, Sheet } from "../../kit/ui/Sheet";
import { list, t } from "../../kit/ui/text";
import { boot } from "../../net/boot";
import type { Stroke } from "../../net/protocol";
import { galleryKey } from "../../net/storage";

interface Hung {
  id: string;
  word: string;
  artists: string[];
  left: Stroke[];
  right: Stroke[];
}

interface Collection {
  pictures: Hung[];
  masterpieces: string[];
  keeper: boolean;
}

const [address] = addresses();
const link = address ? `${address}/gallery/${boot.gallery}` : location.href;

function call(method: string, query = ""): Promise<Response> {
  const url = `api/galleries/${boot.gallery}?room=${boot.code}${query}`;
  return request(method, url, galleryKey(boot.gallery ?? "").get());
}

function framed(picture: Hung): Framed {
  return { ...picture, credit: t("gallery.by", { names: list([...picture.artists].reverse()) }) };
}

function Gallery() {
  const [collection, setCollection] = useState<Collection | null>(null);
  const [notice, setNotice] = useState("");
  const [sharing, setSharing] = useState(false);
  const complain = (error: Error) => setNotice(error.message);
  const load = () =>
    call("GET").then(async (response) => setCollection(await response.json()), complain);
  const remove = (board: string) => call("DELETE", `&board=${board}`).then(load, complain);
  const removeAll = () =>
    call("DELETE").then(() => {
      setCollection(null);
      setNotice(t("gallery.removed"));
    }, complain);
  useEffect(() => void load(), []);

  const isMasterpiece = ({ id }: Hung) => collection?.masterpieces.includes(id) ?? false;
  const pictures = [...(collection?.pictures ?? [])].sort(
    (a, b) => +isMasterpiece(b) - +isMasterpiece(a),
  );
  return (
    <main class="gallery">
      <header>
        <h1>
          <Logo text={EXHIBITOR.title()} /> {t("gallery")}
        </h1>
        {pictures.length > 0 && (
          <div class="side-by-side">
            <Button onClick={() => setSharing(true)}>{t("gallery.share")}</Button>
            <Button
              look="right"
              onClick={() => download(pictures.map(framed), t("gallery"), EXHIBITOR.title())}
            >
              {t("gallery.poster")}
            </Button>
          </div>
        )}
      </header>
      <div role="alert">{notice && <p class="notice refusal">{notice}</p>}</div>
      <ul class="wall">
        {pictures.map((picture) => (
          <Exhibit
            key={picture.id}
            picture={picture}
            isMasterpiece={isMasterpiece(picture)}
            remove={collection?.keeper ? () => remove(picture.id) : undefined}
          />
        ))}
      </ul>
      {collection?.keeper && (
        <Careful
          label={t("gallery.remove_all")}
          question={t("gallery.remove_all.sure")}
          onConfirm={removeAll}
        />
      )}
      {sharing && (
        <Sheet title={t("gallery.share")} onClose={() => setSharing(false)}>
          <img class="share" src={qrCode(link)} alt={t("tv.qr")} />
          <p>{link}</p>
        </Sheet>
      )}
    </main>
  );
}

function Exhibit(props: { picture: Hung; isMasterpiece: boolean; remove?(): void }) {
  const board = framed(props.picture);
  const { word } = board;
  const [replays, setReplays] = useState(0);
  return (
    <li class={props.isMasterpiece ? "masterpiece" : ""}>
      <Picture left={board.left} right={board.right} label={word} replay={replays} />
      {props.isMasterpiece && <img src={trophy} alt={t("masterpiece")} />}
      <div class="caption">
        <div>
          <h2 dir="auto">{word}</h2>
          <p class="aside">{board.credit}</p>
        </div>
        <IconButton
          icon="play"
          label={t("gallery.replay", { word })}
          onClick={() => setReplays(replays + 1)}
        />
        <IconButton
          icon="download"
          label={t("gallery.download", { word })}
          onClick={() => download([board], word)}
        />
      </div>
      {props.remove && (
        <Careful
          label={t("gallery.remove")}
          question={t("gallery.remove.sure", { word })}
          onConfirm={props.remove}
        />
      )}
    </li>
  );
}

mount(<Gallery />);

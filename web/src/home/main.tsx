import "../ui/style.css";
import "./home.css";
import { useState } from "preact/hooks";
import dawak from "../../art/dawak.svg";
import tadaaam from "../../art/tadaaam.svg";
import { lastTicket, tabTicket } from "../net/memory";
import { Button } from "../ui/Button";
import { boot } from "../ui/boot";
import { Logo } from "../ui/Logo";
import { mount } from "../ui/mount";
import { explain, t } from "../ui/text";

function Home() {
  const [code, setCode] = useState("");
  const ticket = boot.error ? null : lastTicket.get();
  const go = (path: string) => location.assign(new URL(path, document.baseURI).href);
  const join = (event: Event) => {
    event.preventDefault();
    go(code);
  };
  return (
    <main class="home">
      <h1>
        <Logo />
      </h1>
      <p>{t("home.tagline")}</p>
      <div class="covers side-by-side">
        <img src={tadaaam} alt={t("tadaaam")} />
        <img src={dawak} alt={t("dawak")} />
      </div>
      {boot.error && (
        <p class="notice refusal" role="alert">
          {explain(boot.error)}
        </p>
      )}
      {ticket?.name && (
        <a
          class="button right"
          href={ticket.code}
          onClick={() => tabTicket(ticket.code).set(ticket)}
        >
          {t("home.back", { code: ticket.code, name: ticket.name })}
        </a>
      )}
      <form class="side-by-side" onSubmit={join}>
        <input
          class="field"
          aria-label={t("home.code")}
          placeholder={t("home.code")}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          required
          minLength={4}
          value={code}
          onInput={({ currentTarget: field }) => {
            field.value = field.value
              .toUpperCase()
              .replace(/[^A-Z]/g, "")
              .slice(0, 4);
            setCode(field.value);
          }}
        />
        <Button look="main" submit>
          {t("home.join")}
        </Button>
      </form>
      {code.length === 4 && (
        <Button look="quiet" onClick={() => go(`tv/${code}`)}>
          {t("home.as_tv")}
        </Button>
      )}
      <div class="ways-to-host side-by-side">
        <a class="button host" href="tv" rel="nofollow">
          {t("home.host")}
        </a>
        <a class="button" href="try" rel="nofollow">
          {t("home.try")}
        </a>
      </div>
    </main>
  );
}

mount(<Home />);

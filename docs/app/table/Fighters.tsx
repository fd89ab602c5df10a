import { useMemo } from "preact/hooks";
import { IconButton } from "../site/Icon";
import { linkTo } from "../site/page";
import { press, raise } from "./screen";
import type { Badge, Card, Command, Fighter } from "./views";
import { t } from "./words";

export function Fighters({ fighters, order }: { fighters: Fighter[]; order: number[] }) {
  const cards = new Map(fighters.map(({ card }) => [card.id, card]));
  // The same node for the same card, so that an action redraws only the cards that it changed.
  const drawn = useMemo(() => new WeakMap<Card, preact.VNode>(), []);
  function draw(card: Card | undefined) {
    if (card && !drawn.has(card)) drawn.set(card, <FighterCard key={card.id} card={card} />);
    return card && drawn.get(card);
  }
  return <div class="fighters">{order.map((id) => draw(cards.get(id)))}</div>;
}

function FighterCard({ card }: { card: Card }) {
  const { name, gauge } = card;
  return (
    <section
      class={card.out ? "fighter out" : "fighter"}
      data-combatant={card.id}
      data-side={card.side}
      aria-current={card.active || undefined}
    >
      <div class="fighter-name">
        <h3>{name}</h3>
        <span class="tag">{card.active ? t("acting") : card.sideName}</span>
      </div>
      {gauge && <meter value={gauge.value} max={gauge.max} aria-label={gauge.text} />}
      <Badges badges={gauge ? [gauge, ...card.badges] : card.badges} />
      <div class="fighter-buttons">
        {card.buttons.map((command) => (
          <CommandButton key={command.label} command={command} about={name} />
        ))}
        <IconButton
          icon="more"
          label={t("moreFor", { name })}
          onClick={() => raise({ kind: "menu", title: name, commands: card.menu })}
        />
      </div>
    </section>
  );
}

export function Badges({ badges }: { badges: Badge[] }) {
  return (
    <div class="badges">
      {badges.map(({ text, rule, tone }) => (
        <a key={text} href={linkTo(rule)} data-tone={tone}>
          {text}
        </a>
      ))}
    </div>
  );
}

interface CommandButtonProps {
  command: Command;
  about?: string;
  primary?: boolean;
}

export function CommandButton({ command, about, primary }: CommandButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      data-command={command.command}
      aria-label={about && `${command.label}: ${about}`}
      onClick={() => press(command)}
    >
      {command.label}
    </button>
  );
}

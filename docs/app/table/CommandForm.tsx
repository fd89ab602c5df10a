// Any command's form, drawn from the description that `roller` gives of it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/answers";
import { engine } from "../engine/client";
import { FormField } from "../forms/Fields";
import { Icon } from "../site/Icon";
import { t as site } from "../site/words";
import { DicePad } from "../tray/DicePad";
import { EngineProgress } from "../tray/Notices";
import { Modifiers } from "../tray/Result";
import { Dialog } from "./Dialog";
import { act, call, inTurn, loaded } from "./open";
import { Roster } from "./Roster";
import { faultOf, raise } from "./screen";
import { remember } from "./sheets";
import { Trouble } from "./Trouble";
import type { Command, Field, Form, Values } from "./views";
import { t } from "./words";

interface CommandFormProps {
  command: Command;
  game: string;
  realDice?: boolean;
}

export function CommandForm({
  command: { command, args, label },
  game,
  realDice,
}: CommandFormProps) {
  // Only what the user touched: the rest follows from the table, and from those choices.
  const [touched, setTouched] = useState<Values>({});
  const [form, setForm] = useState<Form>();
  const [refused, setRefused] = useState<Fault>();
  const [pad, setPad] = useState<{ faces: number[]; sides: number }>();
  const [keep, setKeep] = useState(false);
  const sending = useRef(false);

  const describe = () =>
    inTurn(async () => {
      const table = (await loaded()).record.id;
      return call<Form>("form", { table, command, values: { ...args, ...touched } });
    });

  useLayoutEffect(() => {
    setRefused(undefined);
    describe().then(setForm, (error) => setRefused(faultOf(error)));
  }, [touched]);
  useLayoutEffect(() => {
    if (realDice) void send([]);
  }, []);

  async function send(dice?: number[]): Promise<void> {
    if (sending.current && !dice) return;
    sending.current = true;
    try {
      const { fields } = await describe();
      const sent = (one: Field) => (one.options ? one.value : (touched[one.name] ?? one.value));
      const values = Object.fromEntries(fields.map((one) => [one.name, sent(one)]));
      await act(command, { ...args, ...values }, dice);
      if (keep) remember({ game, values });
      raise(undefined);
    } catch (error) {
      const found = faultOf(error);
      const wanted = found.code === "too-few-dice" && dice && found.sides;
      setPad(wanted ? { faces: dice, sides: wanted } : undefined);
      if (!wanted) setRefused(found);
    } finally {
      sending.current = false;
    }
  }

  // A field that is only still empty is not yet a fault.
  const early = form?.fault?.code === "missing" && !((form.fault.field ?? "") in touched);
  const fault = refused ?? (early ? undefined : (form?.fault ?? undefined));
  const atField = form?.fields.find(
    ({ name, kind }) => name === fault?.field && (kind === "text" || kind === "stepper"),
  );
  const struck = form?.modifiers.filter(({ applied }) => !applied).map(({ reason }) => reason);
  const draw = (more: boolean) =>
    form?.fields
      .filter((field) => field.more === more)
      .map((field) => (
        <FormField
          key={field.name}
          field={field}
          value={shownValue(field, touched[field.name])}
          fault={field === atField ? fault?.message : undefined}
          struck={struck}
          change={(value) => setTouched((old) => ({ ...old, [field.name]: value }))}
        />
      ));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void send();
  }

  return (
    <Dialog title={form?.title ?? label} subject={form?.subject}>
      <form id="command" class="sheet-body widget-fields" onSubmit={submit} autocomplete="off">
        {!form && engine.value === "loading" && <EngineProgress />}
        {command === "add" && <Roster game={game} pick={setTouched} />}
        {draw(false)}
        {form?.fields.some(({ more }) => more) && (
          <details open={atField?.more || undefined}>
            <summary>{t("moreFields")}</summary>
            <div class="widget-fields">{draw(true)}</div>
          </details>
        )}
        {command === "add" && form && (
          <FormField
            field={{ kind: "flag", name: "keep", label: t("keep") }}
            value={keep}
            change={(on) => setKeep(Boolean(on))}
          />
        )}
      </form>
      <div class="sheet-foot">
        <div role="status">
          {form?.need && (
            <p class="why">
              <strong class="headline">{form.chance}</strong> {form.need}
            </p>
          )}
          <Modifiers modifiers={form?.modifiers ?? []} />
          {form?.notes.map(
            (note) =>
              note !== fault?.message && (
                <p class="note switched" key={note}>
                  {note}
                </p>
              ),
          )}
        </div>
        {!atField && <Trouble fault={fault} />}
        {pad ? (
          <DicePad {...pad} enter={send} />
        ) : (
          <div class="widget-actions">
            <button type="submit" form="command" class="button primary" disabled={!form}>
              {form?.rolls && <Icon name="die" />} {form?.rolls ? site("roll") : t("done")}
            </button>
            {form?.rolls && (
              <button type="button" class="button" data-real-dice onClick={() => send([])}>
                <Icon name="hand" /> {site("realDice")}
              </button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}

/** What the user gave, unless it is a choice that the form no longer offers. */
function shownValue({ kind, value, options }: Field, given: unknown): unknown {
  const stale = kind === "one" && !options?.some(([option]) => option === given);
  return given === undefined || stale ? value : given;
}

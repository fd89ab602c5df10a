/** A field of a form, as `roller` describes it. */
export interface Field {
  kind: "flag" | "stepper" | "text" | "one" | "many";
  name: string;
  label: string;
  value: unknown;
  more: boolean;
  options?: [string, string][];
  low?: number;
  high?: number;
}

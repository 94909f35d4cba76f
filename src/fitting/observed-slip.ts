import type { Slip } from "../engine/inspection.js";
import type { ErrorType } from "../vocabulary.js";

/** What statistics need of a slip, whether it was found in a pair or drawn from a model. */
export interface ObservedSlip {
  type: ErrorType;
  start: number;
  end: number;
  errors: ErrorType[];
}

export function observe({ mechanism, changes }: Slip): ObservedSlip {
  return {
    type: mechanism.type,
    start: changes[0].start,
    end: changes[changes.length - 1].end,
    errors: changes.map(({ type }) => type),
  };
}

/** Gives each parameter's name a small number, so that the fit can work on arrays. */
export class ParameterIds {
  readonly names: string[] = [];
  private readonly ids = new Map<string, number>();

  idOf(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      id = this.names.push(name) - 1;
      this.ids.set(name, id);
    }
    return id;
  }
}

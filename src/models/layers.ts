import type { TypistChoice } from "../engine/index.js";
import type { Model } from "../schemas/model.js";

/** The sets of parameters that add up for one device, profile and writing, from the most general. */
export function layersFor({ model, device, profile, writing }: TypistChoice): Record<string, number>[] {
  const { parameters, profiles } = model.devices[device];
  const ofWriting = model.writings?.[writing].parameters ?? {};
  return [model.parameters, model.profiles[profile], parameters, profiles[profile].parameters, ofWriting];
}

/** Every set of spelling parameters in a model. */
export function spellingLayersOf({ spelling }: Model): Record<string, number>[] {
  if (!spelling) return [];
  const holders = Object.values(spelling.languages).flatMap((language) => [
    language,
    ...Object.values(language.writings),
  ]);
  return [
    spelling.parameters,
    spelling.touch,
    ...Object.values(spelling.writings),
    ...holders.map(({ parameters }) => parameters),
  ];
}

/** Every set of the fingers' parameters in a model. */
export function layersOf(model: Model): Record<string, number>[] {
  const onDevices = Object.values(model.devices).flatMap((device) => [device, ...Object.values(device.profiles)]);
  const holders = [...onDevices, ...Object.values(model.writings ?? {})];
  return [model.parameters, ...Object.values(model.profiles), ...holders.map(({ parameters }) => parameters)];
}

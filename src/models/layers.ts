import type { Model } from "../schemas/model.js";
import type { Device, Profile } from "../vocabulary.js";

/** The sets of parameters that add up for one device and profile, from the most general. */
export function layersFor(model: Model, device: Device, profile: Profile): Record<string, number>[] {
  const { parameters, profiles } = model.devices[device];
  return [model.parameters, model.profiles[profile], parameters, profiles[profile].parameters];
}

/** Every set of parameters in a model. */
export function layersOf(model: Model): Record<string, number>[] {
  const onDevices = Object.values(model.devices).flatMap((device) => [device, ...Object.values(device.profiles)]);
  return [model.parameters, ...Object.values(model.profiles), ...onDevices.map(({ parameters }) => parameters)];
}

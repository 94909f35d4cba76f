import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";
import { Basis } from "./model-format-1.js";
import { DeviceName, ProfileName } from "./options.js";

const fitted = Type.Boolean({ description: "Whether it was fitted to people's typing. `evidence` says more." });

export const DeviceList = Type.Object(
  {
    devices: Type.Array(
      Type.Object(
        {
          id: DeviceName,
          description: Type.String(),
          fitted,
          evidence: Type.String(),
          causes: Type.Array(Type.String(), { description: "The values of `cause` on this device." }),
          languages: Type.Optional(Type.Array(Type.String(), { description: "The only languages it works in." })),
        },
        closed("DeviceInfo", "Something to type on."),
      ),
    ),
  },
  closed("DeviceList", "The devices."),
);
export type DeviceList = Static<typeof DeviceList>;

export const ProfileList = Type.Object(
  {
    profiles: Type.Array(
      Type.Object(
        {
          id: ProfileName,
          description: Type.String(),
          fitted,
          evidence: Type.String(),
          devices: Type.Array(
            Type.Object(
              {
                device: DeviceName,
                rate: Type.Number({ description: "Errors per eligible character." }),
                basis: Basis,
              },
              closed("ProfileRate", "A profile on one device, in the default model."),
            ),
          ),
        },
        closed("ProfileInfo", "A kind of typist."),
      ),
    ),
  },
  closed("ProfileList", "The profiles."),
);
export type ProfileList = Static<typeof ProfileList>;

export const ModelList = Type.Object(
  {
    models: Type.Array(
      Type.Object({ id: Type.String(), description: Type.String() }, closed("ModelInfo", "A built-in model.")),
    ),
    default: Type.String({ description: "The model used when none is named. It never changes." }),
    latest: Type.String({ description: "The model that `latest` stands for." }),
  },
  closed("ModelList", "The built-in models."),
);
export type ModelList = Static<typeof ModelList>;

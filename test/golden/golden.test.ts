import { checkGoldenFiles } from "./check-golden-files.js";

await checkGoldenFiles("quick");

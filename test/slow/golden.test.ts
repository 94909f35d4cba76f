import { checkGoldenFiles } from "../golden/check-golden-files.js";

await checkGoldenFiles("slow");

// A worker thread's entry point.
import { workerData } from "piscina";
import { readDefaultModel } from "../../config.js";
import { setDefaultModel } from "../../models/built-in.js";
import { partTyper } from "./part-typer.js";

setDefaultModel(readDefaultModel(process.env));
export default partTyper(workerData);

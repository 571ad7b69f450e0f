import { expose } from "comlink";
import { Checker } from "./checker.ts";

expose(new Checker());

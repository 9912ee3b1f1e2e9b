import { describeRogueSweep } from "../testing/sweep-suite.ts";

describeRogueSweep(false);

import { describeRogueSweep } from "../testing/sweep-suite.ts";

describeRogueSweep(true);

export { planBaseline as planShift } from "./coarse/greedy.ts";

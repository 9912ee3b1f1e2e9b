/** Game seconds as `h:mm:ss`. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const twoDigits = (part: number): string => `${part % 60}`.padStart(2, "0");
  return `${Math.floor(whole / 3600)}:${twoDigits(Math.floor(whole / 60))}:${twoDigits(whole)}`;
}

// What the starter program must show, on either target.

/** `pixel(x, y)` is of its 640 by 400 picture. The mirror is 90 pixels in radius, in the middle. */
export function showsSkyAndMirror(pixel) {
  const isSky = ([red, , blue]) => blue > red + 40;
  const isGround = ([red, , blue]) => red < 170 && Math.abs(blue - red) < 12;
  // The camera looks down, so only the mirror shows the zenith.
  return isSky(pixel(320, 6)) && isGround(pixel(20, 390)) && isSky(pixel(320, 150));
}

/** Whether the red ball shows within the mirror, smaller than the ball itself could. */
export function mirrorsTheRedBall(pixel) {
  let count = 0;
  for (let x = 272; x <= 368; x += 6) {
    for (let y = 170; y <= 230; y += 6) {
      const [red, green] = pixel(x, y);
      if (red > 120 && green < 40) count++;
    }
  }
  return count > 2;
}

// Where the track runs. It is made of groups of five holes, each straight or part of a half turn.

const GROUP_LENGTH = 112;
const HOLES = 5;
const GAP = 0.6; // extra room between two groups, in holes

const straight = (groups) => ({ groups });
const turn = (groups, radius, sense) => ({ groups, radius, sense });

const PLANS = {
  spiral: [straight(7), turn(2, 102, 1), straight(7), turn(1, 51, 1), straight(7)],
  winding: [straight(5), turn(1, 51, 1), straight(5), turn(1, 51, -1), straight(5), turn(1, 51, 1), straight(6)],
  short: [straight(5), turn(2, 70, 1), straight(5)],
};

/** The track for a game to `target`. A `winding` one has more and shorter streets. */
export function layCourse(target, winding) {
  const groups = [];
  let from = { x: 0, y: 0, heading: 0 };
  for (const part of PLANS[target === 61 ? "short" : winding ? "winding" : "spiral"]) {
    for (let made = 0; made < part.groups; made++) {
      groups.push(part.radius ? arc(from, part) : line(from));
      from = groups[groups.length - 1](1);
    }
  }

  /** The place `distance` groups along the track and `aside` to its right. Past either end it runs straight on. */
  function along(distance, aside = 0) {
    const group = Math.max(0, Math.min(groups.length - 1, Math.floor(distance)));
    const { x, y, heading } = groups[group](distance - group);
    return { x: x - Math.sin(heading) * aside, y: y + Math.cos(heading) * aside, heading };
  }

  /** Holes 0 and −1 are where the pegs start. The lanes meet in the game hole. */
  function hole(number, aside = 0) {
    if (number >= target) return along(groups.length + 0.27);
    if (number <= 0) return along(-0.24 + 0.21 * number, aside);
    const place = (number - 1) % HOLES;
    return along(Math.floor((number - 1) / HOLES) + (place + (1 + GAP) / 2) / (HOLES + GAP), aside);
  }

  return { groups: groups.length, target, along, hole };
}

function line({ x, y, heading }) {
  return (share) => ({ x: x + Math.cos(heading) * GROUP_LENGTH * share, y, heading });
}

function arc({ x, y, heading }, { groups, radius, sense }) {
  const centre = { x: x - Math.sin(heading) * radius * sense, y: y + Math.cos(heading) * radius * sense };
  return (share) => {
    const now = heading + (sense * share * Math.PI) / groups;
    return { x: centre.x + Math.sin(now) * radius * sense, y: centre.y - Math.cos(now) * radius * sense, heading: now };
  };
}

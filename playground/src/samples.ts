import armor from "../../examples/assets/armor.png";
import hair from "../../examples/assets/hair.png";
import post from "../../examples/assets/post.png";
import postMask from "../../examples/assets/post_mask.png";
import potion from "../../examples/assets/potion.png";
import potionMask from "../../examples/assets/potion_mask.png";
import wall from "../../examples/assets/wall.png";

export interface Sample {
  name: string;
  label: string;
  image: string;
  mask?: string;
  /** The text, or with a mask each region's colour. */
  start: string[];
}

export const plainSample: Sample = {
  name: "armor",
  label: "Armour",
  image: armor,
  start: ["red_to_color(#3366cc) brightness(1.1)"],
};

export const maskedSample: Sample = {
  name: "potion",
  label: "Potion, with a mask",
  image: potion,
  mask: potionMask,
  start: ["#dc143c", "#ffd700"],
};

export const samples: Sample[] = [
  plainSample,
  { name: "hair", label: "Hair", image: hair, start: ["multiply(#e15a2d)"] },
  { name: "wall", label: "Wall", image: wall, start: ["gradient_map(#100030, #cc2200, #ffffaa)"] },
  maskedSample,
  { name: "post", label: "Post, with a mask", image: post, mask: postMask, start: ["#8a5a2b"] },
];

"use client";

import { useEffect, useRef, useState } from "react";
import "twenty48";

export function Game() {
  const game = useRef(null);
  const [size, setSize] = useState(5);
  const [heard, setHeard] = useState(0);
  // React does not set a custom element's listeners or object properties when it hydrates.
  useEffect(() => {
    const element = game.current;
    const count = () => setHeard((moves) => moves + 1);
    element.strings = { title: "Guest" };
    element.addEventListener("game-move", count);
    return () => element.removeEventListener("game-move", count);
  }, []);
  return (
    <>
      <game-2048 ref={game} size={size} seed="hosts" storage-key="host" />
      <output>{heard}</output>
      <button type="button" onClick={() => setSize(3)}>
        Shrink
      </button>
    </>
  );
}

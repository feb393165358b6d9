"use client";

import { useState } from "react";
import "twenty48";

const STRINGS = { title: "Guest" };

export function Game() {
  const [size, setSize] = useState(5);
  const [heard, setHeard] = useState(0);
  return (
    <>
      <game-2048
        size={size}
        seed="hosts"
        storage-key="host"
        strings={STRINGS}
        ongame-move={() => setHeard((count) => count + 1)}
      />
      <output>{heard}</output>
      <button type="button" onClick={() => setSize(3)}>
        Shrink
      </button>
    </>
  );
}

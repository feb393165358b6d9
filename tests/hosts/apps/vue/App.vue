<script>
export default { data: () => ({ size: 5, heard: 0, strings: { title: "Guest" } }) };
</script>

<template>
  <game-2048 :size="size" seed="hosts" storage-key="host" :strings="strings" @game-move="heard++" />
  <output>{{ heard }}</output>
  <button type="button" @click="size = 3">Shrink</button>
</template>

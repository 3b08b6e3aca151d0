{if $x}{$post->render()}{/if}

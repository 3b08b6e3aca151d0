<button wire:click="publish">x</button>

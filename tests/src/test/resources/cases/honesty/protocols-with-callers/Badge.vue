<script setup>
function tint() { return "red"; }
tint();
</script>
<style>
a { color: v-bind('tint()'); }
</style>

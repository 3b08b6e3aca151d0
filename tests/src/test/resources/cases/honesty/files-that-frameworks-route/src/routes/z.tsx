export function loadZ() {}
export default function Zed() { loadZ(); }

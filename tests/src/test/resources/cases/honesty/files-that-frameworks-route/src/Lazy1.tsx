export default function Lazy1() { return null; }
Lazy1();

export default function Page2() {}

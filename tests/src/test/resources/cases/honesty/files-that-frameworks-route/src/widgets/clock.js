export default function clock() {}

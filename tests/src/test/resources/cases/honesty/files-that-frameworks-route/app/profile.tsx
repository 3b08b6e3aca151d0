export default function Profile() { return null; }
export function ErrorBoundary() { return null; }
export function shared() {}

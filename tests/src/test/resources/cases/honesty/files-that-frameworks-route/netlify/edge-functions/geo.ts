export default async function geo() {}

/** Calls back whenever the tab comes into view again. It returns the function that stops that. */
export function onTabReturn(listener: () => void): () => void {
  const onChange = () => document.hidden || listener()
  document.addEventListener('visibilitychange', onChange)
  return () => document.removeEventListener('visibilitychange', onChange)
}

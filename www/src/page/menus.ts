// The page's drop-down menus, which are <details> elements.

const openMenu = () => document.querySelector<HTMLDetailsElement>('.dropdown[open]');

/** The focus returns to its button. Says whether there was one to close. */
export function closeMenu(menu = openMenu()): boolean {
  if (!menu) return false;
  menu.open = false;
  menu.querySelector('summary')!.focus();
  return true;
}

export function closeMenuIfOutside(event: Event): void {
  const menu = openMenu();
  if (menu && !event.composedPath().includes(menu)) menu.open = false;
}

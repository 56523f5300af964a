/** Opens More, Share or Loadout on a title or the results, by mouse. */
export function openSubmenu(page, name = 'More') {
  return page.getByRole('button', { name, exact: true }).click();
}

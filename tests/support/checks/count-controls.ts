/** The names of a page's controls, whether or not they are scrolled into sight. A radio group is one. */
export const controlsOn = (page) =>
  page.evaluate(() => {
    const names = new Map();
    for (const control of document.querySelectorAll('button, a[href], input, textarea, select, summary')) {
      if (!control.checkVisibility({ checkVisibilityCSS: true }) || control.closest('.room')) continue;
      const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
      names.set(control.type === 'radio' ? control.name : control, name.trim());
    }
    return [...names.values()];
  });

// The words that the scripts show, in the page's language. The theme's other words stand in double
// brackets in header.html, and are translated in docs/translations/zh/interface.po.
const words = {
  en: {
    copy: "Copy",
    copied: "Copied",
    selected: "Selected",
    results: (shown, found) => shown < found ? `The best ${shown} of ${found} results`
      : `${found || "No"} result${found === 1 ? "" : "s"}`,
  },
  zh: {
    copy: "复制",
    copied: "已复制",
    selected: "已选中",
    results: (shown, found) => shown < found ? `共 ${found} 条结果，显示最相关的 ${shown} 条`
      : found ? `共 ${found} 条结果` : "没有找到结果",
  },
}[document.documentElement.lang.split("-")[0]];

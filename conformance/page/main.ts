const content = document.createElement("pre");
content.textContent = JSON.stringify(
  JSON.parse(document.getElementById("content")?.textContent ?? ""),
  null,
  2,
);
document.body.append(content);

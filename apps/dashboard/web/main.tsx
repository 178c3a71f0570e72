document.title = "Reflexion";

lab-title = Laboratorio

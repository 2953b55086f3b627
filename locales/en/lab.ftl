lab-title = Lab

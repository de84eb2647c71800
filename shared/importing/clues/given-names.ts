// Not translated, in this file: these are the words that the reader looks for.

/** Common given names. A list need have only a few of them to be taken for people without a question. */
export const GIVEN_NAMES = `
  aaron abdul abigail ada adam adele adrian adriana adrien agathe agnes ahmad ahmed aida aisha alain alan alba albert
  alberto alejandra alejandro alex alexander alexandra alexandre alexis alfonso alfredo ali alice alicia alicja alina
  alison alma alvaro amanda amelia amelie amina amine amir amy ana anais andre andrea andreas andres andrew andy angel
  angela angelica angelika anita anja ann anna anne annika anthony antoine antonia antonio ariel arnaud arthur arturo
  ashley astrid audrey aurelie aurelien axel baptiste barbara bastien beatriz ben benedikt benjamin benoit bernard bernd
  beth birgit bjorn bob brandon brenda brian brigitte britta bruno bryan camila camille camilo carina carla carlos
  carmen carol carole carolina caroline carsten catherine cecile cecilia cedric celia celine cesar charles charlie
  charlotte chen chiara chloe chris christian christina christine christoph christophe christopher claire clara claudia
  clement colin connor corentin craig cristian cristina cynthia damien dan daniel daniela daniele danielle dario dave
  david debbie deborah denis dennis derek diana diego dieter dimitri dirk dmitri dominik dominique doris dylan eduardo
  eleanor elena elias elisa elisabeth elise elizabeth ella ellen elodie elsa emanuel emil emilia emilie emilio emily
  emma emmanuel enrique enzo eric erica erik erika erin ernesto esteban esther ethan etienne eugenia eva evan evelyn
  fabian fabien fabio fabrice fanny fatima federico felipe felix fernanda fernando finn fiona florence florent florian
  francesca francesco francisco francois frank franziska frederic frederik gabriel gabriela gabriele gael gary george
  gerard gerardo gerd gilles giulia gloria gonzalo grace graham greg gregory guadalupe guillaume guillermo gustavo hanna
  hannah hans harry hassan heather hector heike heiko helen helena helene helga hendrik henry holger hugo ian ibrahim
  ignacio igor imran ines inga ingrid irene iris isaac isabel isabella isabelle ismael ivan jack jacob jacques jaime
  jake jakob james jamie jan jana jane janina jasmin jasmine jason javier jean jeff jennifer jenny jens jeremy jerome
  jessica jesus jill jim jo joanna joao joaquin joe joel johanna johannes john jon jonas jonathan jordan jordi jorg
  jorge jose josefa joseph josephine josh joshua juan judith jules julia julian juliana julie julien juliette jurgen
  justin kai karen karim karin karina karl karla kate katharina katherine kathrin katie katja keith kelly ken kerstin
  kevin khalid kim kirsten klaus kyle lara larry lars laura laure lauren laurent lea leila lena leo leon leonard
  leonardo leonie liam lily lina linda linus lisa liz logan loic lola lorena lorenzo louis louise luca lucas lucia lucie
  lucy ludovic luis luisa lukas luke lydia madeleine magdalena maja malik manon manuel manuela mara marc marcel marcela
  marco marcos marcus margaret margot maria mariana marianne marie marina marine mario marion marius mark markus marlene
  marta martha martin martina marvin mary mateo mathias mathieu mathilde matias matt matteo matthew matthias mauricio
  max maxime maximilian maya megan mehdi mei melanie melissa mercedes mia michael michaela michel michele michelle
  miguel mike miriam mohamed mohammed monica monika moritz muhammad nadia nadine nancy naomi natalia natalie natasha
  nathalie nathan neil nicholas nick nico nicolas nicole niklas nils nina noah noemi noemie nora nuria octavio olga
  oliver olivia olivier omar oscar owen pablo paola paolo pascal patricia patrick paul paula pauline pedro peter petra
  phil philip philipp philippe pierre pilar priya quentin rachel rafael rafaela rahul rainer ralf ramon raphael raquel
  raul rebecca remi remy renata rene ricarda ricardo richard rita rob robert roberto robin rocio rodrigo roger roland
  romain ronald rosa ruben ruth ryan sabine sabrina salma sam samantha samir samuel sandra santiago sara sarah sascha
  scott sean sebastian sebastien serge sergio silke silvia simon simone sofia sonia sonja sophia sophie stefan stefanie
  steffen stella stephanie stephen steve steven susan susana susanne sven sylvain sylvie tanja tatiana teresa theo
  thibault thierry thomas thorsten tim timo tina tobias tom tomas tony tristan tyler ulrich ursula uwe valentin
  valentina valeria valerie vanessa vera veronica veronique victor victoria vincent virginie walter wei wendy werner
  will william wolfgang xavier ximena yann yannick yasmin yolanda youssef yuki yusuf yves yvonne zoe
`;
